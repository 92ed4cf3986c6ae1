import type { ReactNode } from 'react';
import { Explained } from '../../controls/Tip';

interface FactProps {
  readonly name: string;
  readonly meaning: string;
  readonly children: ReactNode;
}

/** One figure in a `facts` list under the headline. */
export function Fact({ name, meaning, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>
        <Explained name={name} meaning={meaning} />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
