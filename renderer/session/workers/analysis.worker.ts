import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { serve } from './serve';

serve(BUILT_IN_GAMES);
