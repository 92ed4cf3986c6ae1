export const twins = undefined;
