import { serveJobs } from '../jobs/serve-jobs';
import { machineJobs } from './jobs';

serveJobs(machineJobs);
