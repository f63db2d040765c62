import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WEAVE_NAMES } from '../../../assets-gen/weave.ts';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { ALIGNMENTS, cellAt, innerBand } from '../../../components/geometry.ts';
import type { Stroke } from '../../players/insight/plan.ts';
import { settings } from '../browser/settings.ts';
import { CONTROLS, keyOf } from '../input/controls.ts';
import { type Input, type Tool, toolsIn } from '../input/input.ts';
import { keyName } from '../input/key-names.ts';
import { Button, type ButtonProps, IconButton, Switch } from '../kit/button.tsx';
import type { IconName } from '../kit/icon.tsx';
import { Picture } from '../kit/parts.tsx';
import { type Session, SPEEDS } from '../session/session.ts';
import { stage } from '../stage/stage.ts';
import { swatchOf } from '../stage/still.ts';

const SWATCH_PIXELS = 64;
export const TOOL_NAMES: Record<Tool, string> = {
  weave: 'Weave',
  comb: 'Comb',
  lens: 'Lens',
  shove: 'Shove',
  turn: 'Turn',
};

const SHOVES: readonly [IconName, string, Omit<Stroke, 'cells'>][] = [
  ['shoveBack', 'Shove counterclockwise', { tool: 'shove', turn: -1, strength: SHOVE_STEPS }],
  ['nudgeBack', 'Nudge counterclockwise', { tool: 'nudge', turn: -1 }],
  ['match', 'Match its neighbours', { tool: 'match' }],
  ['nudgeOn', 'Nudge clockwise', { tool: 'nudge', turn: 1 }],
  ['shoveOn', 'Shove clockwise', { tool: 'shove', turn: 1, strength: SHOVE_STEPS }],
];

/** A bar of the tools and the clock, and two trays that open from it. */
export function Toolbar({ input }: { input: Input }): VNode {
  const { session, tool } = input;
  const [more, setMore] = useState(false);
  const { weaveCost, combCost, lensCost } = session.world.rules;
  const costs: Record<Tool, number> = { weave: weaveCost, comb: combCost, lens: lensCost, shove: 0, turn: 0 };

  return (
    <section class="panel bare toolbar" aria-label="Tools">
      {more && <MoreTray input={input} />}
      {tool.value === 'shove' && <ShoveTray input={input} />}
      <div class="bar">
        <Row label="Tool">
          {toolsIn(session.world).map((each) => (
            <IconButton
              icon={each === 'turn' ? 'shove' : each}
              label={TOOL_NAMES[each]}
              title={`${TOOL_NAMES[each]}: ${costs[each] ? `${costs[each]} thread` : 'free'}`}
              data-cost={costs[each]}
              aria-pressed={tool.value === each}
              onClick={() => (tool.value = each)}
            />
          ))}
        </Row>
        <Row label="Clock">
          <ControlButton input={input} name="undo" icon="undo" disabled={!session.undoable} />
          <ControlButton
            input={input}
            name="pause"
            icon={session.running ? 'pause' : 'play'}
            aria-label={session.running ? 'Pause' : 'Play'}
          />
          <ControlButton
            input={input}
            name="skip"
            icon="until"
            first={session.world.rules.turns && session.active && !session.running}
          />
          <SpeedButton session={session} class="round speed" />
          <IconButton
            class="more"
            icon="more"
            label="More tools"
            aria-expanded={more}
            onClick={() => setMore(!more)}
          />
        </Row>
      </div>
    </section>
  );
}

function Row({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class={`row ${label.toLowerCase()}`} role="group" aria-label={label}>
      {children}
    </div>
  );
}

/** A button that does what a key does, and names the key in its tooltip. */
function ControlButton({ input, name, ...rest }: ButtonProps & { input: Input; name: string }): VNode {
  const { label, use } = CONTROLS[name];
  return (
    <IconButton
      class={name}
      label={label}
      title={`${label} (${keyName(keyOf(settings.value, name))})`}
      onClick={() => use(input)}
      {...rest}
    />
  );
}

export function SpeedButton({ session, ...rest }: ButtonProps & { session: Session }): VNode {
  const speed = `${session.speed.value}×`;
  return (
    <Button title="Speed" aria-label={`Speed ${speed}`} onClick={() => session.nextSpeed()} {...rest}>
      {speed}
    </Button>
  );
}

function ShoveTray({ input }: { input: Input }): VNode {
  const { session, band, offered } = input;
  const withdraw = (): unknown => (offered.value = null);
  // A button that goes while it is hovered or focused sends no event.
  useLayoutEffect(() => () => (offered.value = null), [offered]);

  // Pointing at a button previews its stroke, and pressing it makes it.
  const buttons = SHOVES.map(([icon, label, gesture]) => {
    const stroke = { ...gesture, cells: [cellAt(session.world, band.value, 0)] };
    const offer = (): unknown => (offered.value = stroke);
    return (
      <IconButton
        icon={icon}
        label={label}
        onPointerEnter={offer}
        onFocus={offer}
        onPointerLeave={withdraw}
        onBlur={withdraw}
        onClick={() => input.commit(stroke)}
      />
    );
  });
  return (
    <div class="tray shoves">
      <Row label="Shoves">
        <Button
          class="round band"
          title="The band to shove; press for the next"
          onClick={() => (band.value = innerBand(session.world, band.value))}
        >{`Band ${band.value}`}</Button>
        {buttons}
      </Row>
    </div>
  );
}

function MoreTray({ input }: { input: Input }): VNode {
  const {
    session: { speed },
    brush,
    band,
  } = input;
  const { lock } = stage;
  return (
    <div class="panel tray more">
      <Row label="Brush">
        <Button
          class="round auto"
          title="Weave whichever pattern conducts"
          aria-pressed={brush.value === null}
          onClick={() => (brush.value = null)}
        >
          Auto
        </Button>
        {Array.from({ length: ALIGNMENTS }, (_, look) => (
          <Button
            class="round cloth"
            aria-label={`Brush ${look}`}
            title={WEAVE_NAMES[look]}
            aria-pressed={brush.value === look}
            onClick={() => (brush.value = look)}
          >
            <Picture paint={() => swatchOf(look, SWATCH_PIXELS)} />
          </Button>
        ))}
      </Row>
      <Row label="Time">
        {SPEEDS.map((each) => (
          <Button
            class="round"
            aria-pressed={speed.value === each}
            onClick={() => (speed.value = each)}
          >{`${each}×`}</Button>
        ))}
        <ControlButton input={input} name="step" icon="step" />
        <ControlButton input={input} name="skip" icon="until" />
        <IconButton
          icon="lock"
          label="Lock the camera to the band"
          aria-pressed={lock.value !== null}
          onClick={() => (lock.value = lock.value === null ? band.value : null)}
        />
        <Switch name="hints" />
        <Switch name="table" />
      </Row>
    </div>
  );
}
