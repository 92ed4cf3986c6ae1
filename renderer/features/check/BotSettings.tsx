import { Settings2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Field } from '../../ui/controls/Field';
import { Flyout } from '../../ui/controls/Flyout';
import { IconButton } from '../../ui/controls/IconButton';
import { NumberInput } from '../../ui/controls/NumberInput';
import { restartBots, useBots } from '../../session/live/liveBots';
import { useSession } from '../../session/session';

export const BotSettings = memo(function BotSettings(): ReactNode {
  const session = useSession();
  const { runs, seed } = useBots((bots) => bots.settings);
  return (
    <Flyout label="Bot settings" trigger={<IconButton icon={Settings2} label="Bot settings" />}>
      <div className="field-row">
        <Field label="Runs for each bot">
          <NumberInput
            min={10}
            max={1_000_000}
            value={runs}
            onCommit={(value) => restartBots(session, { runs: value })}
          />
        </Field>
        <Field label="Seed">
          <NumberInput
            min={0}
            max={2 ** 32 - 1}
            value={seed}
            onCommit={(value) => restartBots(session, { seed: value })}
          />
        </Field>
      </div>
      <p className="small soft">
        More runs narrow the intervals. The same seed always gives the same figures. New reports are stored
        with these settings.
      </p>
    </Flyout>
  );
});
