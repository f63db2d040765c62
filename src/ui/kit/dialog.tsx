import { computed, signal } from '@preact/signals';
import { type ComponentProps, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { attempt, message } from '../browser/messages.ts';
import { Button, IconButton } from './button.tsx';
import { Guard } from './guard.tsx';

interface OpenDialog {
  readonly key: number;
  readonly content: VNode;
}

const stack = signal<readonly OpenDialog[]>([]);
const Owner = createContext<OpenDialog | undefined>(undefined);
let opened = 0;

/** While a dialog is open, the clock stands still and the board takes no keys. */
export const dialogOpen = computed(() => stack.value.length > 0);

/** Opens a component that renders a `Dialog`, unless one of its kind is open. Gives the function that closes it. */
export function showDialog(content: VNode): () => void {
  const dialog = { key: opened++, content };
  if (!stack.peek().some((other) => other.content.type === content.type))
    stack.value = [...stack.peek(), dialog];
  return () => close(dialog);
}

function close(dialog: OpenDialog | undefined): void {
  stack.value = stack.peek().filter((other) => other !== dialog);
}

/** Closes every dialog, or only the one of a kind. */
export function closeDialogs(kind?: VNode['type']): void {
  stack.value = stack.peek().filter(({ content }) => kind && content.type !== kind);
}

/** The function that closes the dialog that a component is part of. */
export function useClose(): () => void {
  const dialog = useContext(Owner);
  return () => close(dialog);
}

export function Dialogs(): VNode[] {
  return stack.value.map((dialog) => (
    <Owner.Provider key={dialog.key} value={dialog}>
      <Guard instead={<Dialog title="This cannot be shown" class="notice" />}>{dialog.content}</Guard>
    </Owner.Provider>
  ));
}

type DialogProps = Omit<ComponentProps<'dialog'>, 'class' | 'title'> & {
  title: string;
  class: string;
  /** The player has closed it without choosing anything. */
  onDismiss?(): void;
};

export function Dialog({ title, class: name, onDismiss, children, ...rest }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const dialog = useContext(Owner);
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    // Closing it before it is removed gives the focus back to whatever opened it.
    return () => modal?.close();
  }, []);

  function dismiss(): void {
    if (!dialog || !stack.value.includes(dialog)) return;
    close(dialog);
    onDismiss?.();
  }

  return (
    <dialog ref={element} class={`panel ${name}`} aria-label={title} onClose={dismiss} {...rest}>
      <header>
        <h2>{title}</h2>
        <IconButton class="close quiet" icon="close" label="Close" onClick={dismiss} />
      </header>
      {children}
      {stack.value.at(-1) === dialog && <Messages />}
    </dialog>
  );
}

/** It belongs in the top dialog if there is one, since behind that it could be neither read nor heard. */
export function Messages(): VNode {
  return (
    <div id="messages" role="status">
      <p class="panel">{message.value}</p>
    </div>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  no: string;
  onYes(): unknown;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, yes, no, onYes }: ConfirmProps): VNode {
  const dismiss = useClose();
  function agree(): void {
    dismiss();
    attempt(onYes);
  }
  return (
    <Dialog title={question} class="question">
      <div class="row">
        <Button autofocus onClick={dismiss}>
          {no}
        </Button>
        <Button class="danger" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
