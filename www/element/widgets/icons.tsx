const PATHS = {
  play: "M9 6.5v11l9-5.5z",
  pause: "M8.5 6.5v11h1.5v-11zm5.5 0v11h1.5v-11z",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  down: "M7 10l5 5 5-5",
  close: "M7 7l10 10m0-10L7 17",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5.8-1.5 2m0 3.3v.1",
  "full-screen": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
};

export function Icon({ icon }: { icon: keyof typeof PATHS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  );
}

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  onClick(event: MouseEvent): void;
  class?: string;
}

export function IconButton({ icon, label, onClick, class: name = "" }: Props) {
  return (
    <button type="button" class={`icon ${name}`} aria-label={label} title={label} onClick={onClick}>
      <Icon icon={icon} />
    </button>
  );
}
