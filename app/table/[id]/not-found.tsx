export { NoSuchTable as default } from '@/app/_room/dead-ends';
