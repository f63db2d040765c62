import { handlerFor } from './handler.ts';
import '../../modes/modes.ts';
import { playSweepGame } from '../../study/sweep/game.ts';

export default handlerFor(playSweepGame);
