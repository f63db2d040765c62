import { serveJobs } from '../gates/worker-pool.ts';
import { playSweepGame } from './game.ts';

serveJobs(playSweepGame);
