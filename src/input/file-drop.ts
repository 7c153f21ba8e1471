import type { ReactiveControllerHost } from 'lit';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes a file that is dropped on the table. Other things that are dragged over it are left to the page. */
export class FileDrop {
  hovering = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly accepts: () => boolean,
    private readonly onFile: (file: File) => void,
  ) {}

  readonly over = (event: DragEvent): void => {
    if (!carriesFiles(event) || !this.accepts()) return;
    event.preventDefault();
    this.hover(true);
  };

  readonly leave = (): void => this.hover(false);

  readonly drop = (event: DragEvent): void => {
    this.hover(false);
    const file = event.dataTransfer?.files[0];
    if (!file || !this.accepts()) return;
    event.preventDefault();
    this.onFile(file);
  };

  private hover(hovering: boolean): void {
    if (hovering !== this.hovering) this.host.requestUpdate();
    this.hovering = hovering;
  }
}
