import { BadInput } from '../../components/bad-input.ts';
import type { Run } from '../engine/run/run.ts';
import { pushAddress, replaceAddress } from './address.ts';
import { el, topDialog } from './dom.ts';
import { Events } from './events.ts';
import { Input } from './input/input.ts';
import { hashOfLink, type Link } from './link.ts';
import type { Offer } from './screens/offers.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { Stage } from './stage/stage.ts';
import type { Parts } from './world-link.ts';

export type { Offer };

/** A part of a link that a feature answers to. */
export interface Route {
  /** A route that only opens a dialog returns it, and closing that gives the address back. */
  open(value: string, parts: Parts): unknown;
  /** The other parts that may stand beside it. */
  readonly also: readonly string[];
}

type PageEvents = {
  /** Once a display frame, after the tunnel is drawn. */
  frame: [seconds: number];
  /** At most once a frame, when the run, the clock, the hands or the settings have changed. */
  refresh: [];
  /** The address is to be followed. */
  go: [link: Link];
  /** The player wants the menu, or the help page. */
  menu: [];
  help: [];
};

const MESSAGE_MS = 7000;

function part<Found extends Element = HTMLElement>(id: string): Found {
  return document.querySelector(`#${id}`) as Found;
}

/** What every feature of the page is given. A feature is a function `mountThing(page)`; main.ts lists them. */
export class Page extends Events<PageEvents> {
  readonly session: Session;
  readonly input: Input;
  readonly settings = new Settings();
  readonly canvas = part<HTMLCanvasElement>('tunnel');
  readonly stage = new Stage(this.canvas);
  readonly offers: Offer[] = [];
  readonly routes = new Map<string, Route>();

  /** Holds the board and every readout. `data-kind` and `data-outcome` on the body follow the session. */
  readonly game = part('game');
  readonly board = part('board');
  /** Over the canvas, in client pixels. */
  readonly marks = part<SVGSVGElement>('marks');
  /** The corners: top left, top right, bottom left, bottom right. */
  readonly status = part('status');
  readonly switches = part('switches');
  readonly reading = part('reading');
  readonly tools = part('tools');
  /** Bottom centre, for one thing at a time: a timeline, a lesson's goal, the score. */
  readonly dock = part('dock');

  /** Where the readouts lay over the board when last measured. */
  covers: DOMRect[] = [];

  #stale = true;

  constructor(run: Run) {
    super();
    this.session = new Session(run);
    this.input = new Input(this.session);
    const spoil = (): void => {
      this.#stale = true;
    };
    for (const name of ['open', 'news', 'clock', 'peek', 'fall'] as const) this.session.on(name, spoil);
    this.input.on('change', spoil);
    this.settings.on('change', spoil);
  }

  /** One display frame. The readouts run a frame behind the clock, so that no frame pays for both them and a tick. */
  frame(seconds: number): void {
    this.measure();
    this.refresh();
    this.session.elapse(seconds);
    this.stage.frame(seconds, this.session.clock === 'running');
    this.emit('frame', seconds);
  }

  /** Reads the layout. That is free before a frame has written to the DOM, and dear after. */
  measure(): void {
    this.stage.measure();
    this.covers = [...this.game.querySelectorAll('.panel')].map((panel) => panel.getBoundingClientRect());
  }

  refresh(): void {
    if (!this.#stale) return;
    this.#stale = false;
    this.emit('refresh');
  }

  /** Answers `#name=value`: on arrival, on `go(linkTo(name, value))`, and on Back, Forward and reload. */
  route(name: string, open: Route['open'], also: readonly string[] = []): void {
    this.routes.set(name, { open, also });
  }

  /** Follows a link as a new screen, which Back will leave. */
  go(link: Link): void {
    pushAddress(hashOfLink(link));
    this.emit('go', link);
  }

  ask(screen: 'menu' | 'help'): void {
    this.emit(screen);
  }

  /** Corrects the address of the screen that is showing. */
  showAddress(link: Link): void {
    replaceAddress(hashOfLink(link));
  }

  /** Shows a line for a few seconds. */
  say(text: string): void {
    const message = el('p', { class: 'panel' }, text);
    const messages = part('messages');
    // Behind a modal dialog it could be neither read nor heard.
    (topDialog() ?? this.game).append(messages);
    messages.replaceChildren(message);
    setTimeout(() => message.remove(), MESSAGE_MS);
  }

  /** Tells screen readers, and nobody else. */
  announce(text: string): void {
    part('speech').textContent = text;
  }

  /** Does something with what the player gave us, and says why if that is refused. */
  async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.say(error.message);
    }
  }
}
