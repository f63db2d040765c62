import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import { turns } from '../../../components/world.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import type { Plan } from '../../players/insight/plan.ts';
import { restOf, worldAtRest } from '../../players/insight/rest.ts';
import type { Session } from '../session/session.ts';

/**
 * Shows a turn as it will come to rest. That picture stays for a moment after the turn is made, in which it can be
 * undone or added to, and then the world catches up with it. It knows no DOM.
 */
export class Turning {
  /** A turn has been made, and the world has yet to catch up. */
  readonly settling = signal(false);
  readonly #session: Session;
  #seconds = 0;

  /** `inHand` is the plan of the gesture that is being held. */
  constructor(session: Session, inHand: ReadonlySignal<Plan | null>) {
    this.#session = session;
    const scratch = new ScratchWorld();
    effect(() => {
      const [action] = inHand.value?.actions ?? [];
      const more = action?.[0] === 'turn' ? [[action[1], action[2]] as const] : [];
      const world = (more.length > 0 || this.settling.value) && worldAtRest(scratch, session.world, ...more);
      // An ending is played once, when it comes.
      if (world) world.Tunnel.outcome = 'playing';
      session.preview.value = world ? { world } : null;
    });
    for (const name of ['tick', 'open', 'peek'] as const)
      session.events.on(name, () => (this.settling.value = false));
    session.events.on('undo', () => (this.settling.value &&= turns(session.world).length > 0));
  }

  settleIn(seconds: number): void {
    this.#seconds = seconds;
    this.settling.value = true;
  }

  elapse(seconds: number): void {
    this.#seconds -= seconds;
    if (this.#seconds <= 0) this.settle();
  }

  /** Brings the world level with the picture now. */
  settle(): void {
    if (!this.settling.value) return;
    batch(() => {
      this.#session.jump(restOf(this.#session.world).ticks);
      this.settling.value = false;
    });
  }
}
