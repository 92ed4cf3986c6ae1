/** Started with this, the shell opens nothing, and asks the instance that is running to quit. */
export const QUIT_SWITCH = '--levelwright-quit';
