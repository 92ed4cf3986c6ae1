/** The largest file that is read, and the most that any compressed part of one may unpack to. */
export const MOST_BYTES = 64 * 2 ** 20;
/** The most levels that are added at once. */
export const MOST_LEVELS = 10_000;
/** No game has a longer side, so a codec refuses a larger board before it makes the cells. */
export { LARGEST_SIDE } from '../userGames/descriptionSchema';
