// Every entry point imports this file once, and each mode then installs itself. The first to claim a setup gets it.
import './descent/mode.ts';
import './puzzle/mode.ts';
