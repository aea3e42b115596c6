import { lazily } from '@/app/_ui/browser/lazily';

export const LazyRenameForm = lazily(async () => (await import('./rename-form')).RenameForm, 'h-32');
