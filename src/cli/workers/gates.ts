import '../../modes/modes.ts';
import { perform } from '../../study/gates/trials.ts';
import { serveJobs } from './pool.ts';

serveJobs(perform);
