import { handlerFor } from './handler.ts';
import '../../modes/modes.ts';
import { perform } from '../../study/gates/trials.ts';

export default handlerFor(perform);
