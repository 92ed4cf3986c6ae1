import { complain } from '../../store/notices';

/** Files dropped anywhere on the window are imported as results. Left alone, the browser would open them instead. */
export function listenToDrops(): void {
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  window.addEventListener('dragover', (event) => {
    if (holdsFiles(event)) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    // A view with a use of its own for files has taken them.
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = [...event.dataTransfer!.files];
    import('./peopleState').then(({ importFiles }) => importFiles(files), complain);
  });
}
