import { perform } from './trials.ts';
import { serveJobs } from './worker-pool.ts';

serveJobs(perform);
