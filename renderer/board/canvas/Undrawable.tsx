import { Grid2x2X } from 'lucide-react';
import type { ReactNode } from 'react';

export function Undrawable({ what }: { readonly what: string }): ReactNode {
  return (
    <div className="empty">
      <Grid2x2X />
      <h2>{what} cannot be drawn</h2>
      <p>
        The live check says what is wrong with it. Mend the file in a text editor, and it will reload here.
      </p>
    </div>
  );
}
