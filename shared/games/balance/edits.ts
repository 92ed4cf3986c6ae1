export const edits = undefined;
