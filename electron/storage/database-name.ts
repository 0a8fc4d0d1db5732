export const DATABASE_NAME = 'beadwheel.sqlite';
