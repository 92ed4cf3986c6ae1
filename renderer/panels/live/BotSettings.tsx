import { Settings2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import { memo, type ReactNode } from 'react';
import { Field } from '../../controls/Field';
import { IconButton } from '../../controls/IconButton';
import { NumberInput } from '../../controls/NumberInput';
import { finishEditing } from '../../store/editing';
import { restartBots, useBots } from '../../store/liveBots';

export const BotSettings = memo(function BotSettings(): ReactNode {
  const { runs, seed } = useBots((bots) => bots.settings);
  return (
    <Popover.Root onOpenChange={finishEditing}>
      <Popover.Trigger asChild>
        <IconButton icon={Settings2} label="Bot settings" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover stack" aria-label="Bot settings" align="end" sideOffset={4}>
          <div className="field-row">
            <Field label="Runs for each bot">
              <NumberInput
                min={10}
                max={1_000_000}
                value={runs}
                onCommit={(value) => restartBots({ runs: value })}
              />
            </Field>
            <Field label="Seed">
              <NumberInput
                min={0}
                max={2 ** 32 - 1}
                value={seed}
                onCommit={(value) => restartBots({ seed: value })}
              />
            </Field>
          </div>
          <p className="small soft">
            More runs narrow the intervals. The same seed always gives the same figures. New reports are
            stored with these settings.
          </p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
});
