export const suggestService = {};
