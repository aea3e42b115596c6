import type { ReactNode } from 'react';
import { Hero } from '@/app/_lobby/hero';

export default function LobbyPage(): ReactNode {
  return <Hero />;
}
