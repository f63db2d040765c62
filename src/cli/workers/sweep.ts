import '../../modes/modes.ts';
import { playSweepGame } from '../../study/sweep/game.ts';
import { serveJobs } from './pool.ts';

serveJobs(playSweepGame);
