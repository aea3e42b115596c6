export const DATA_FILE = 'president-account.json';
