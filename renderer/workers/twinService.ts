export const twinService = {};
