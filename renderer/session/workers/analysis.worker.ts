import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { serve } from './serve';

serve(PLAYABLE_GAMES);
