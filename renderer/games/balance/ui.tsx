import './balance.css';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../../shared/base/text';
import { balance } from '../../../shared/games/balance/game';
import { MAX_THRESHOLD } from '../../../shared/games/balance/level';
import { signed } from '../../../shared/games/balance/wording';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { editField } from '../../session/documents/editing';
import { defineGameUi, type DraftProps } from '../../board/gameUi';
import { MOBILE_ACTIONS } from './edit/actions';
import { mobileBrush } from './edit/brush';
import { mobileClipboard } from './edit/clipboard';
import { REPLACEABLES } from './edit/replacing';
import { describeCard } from './edit/Cards';
import {
  armCount,
  builtArmsOf,
  describePiece,
  hooksOf,
  listAt,
  numberAt,
  piecesOf,
} from '../../../shared/games/balance/draft';
import { MobileCanvas } from './edit/MobileCanvas';
import { Toolbar } from './edit/Toolbar';
import { TrayStrip } from './edit/TrayStrip';
import { Figures } from './panel/Figures';
import { describeCheck, KeepAsLesson } from './panel/Lessons';
import { Summary } from './panel/Summary';
import { balancePlay } from './play';
import { mobilePicture } from './thumbnail';
import { useSession } from '../../session/session';

function Fields({ document }: DraftProps): ReactNode {
  const session = useSession();
  return (
    <Field label="Slip threshold (0: none)" path={['slipThreshold']}>
      <NumberInput
        label="Slip threshold"
        min={0}
        max={MAX_THRESHOLD}
        value={numberAt(document, 'slipThreshold')}
        onCommit={(threshold) => editField(session, 'Change slip threshold', ['slipThreshold'], threshold)}
      />
    </Field>
  );
}

export const balanceUi = defineGameUi(balance, {
  premise:
    'The player hangs weights on a mobile until every arm is level, in an order that lets nothing slip.',
  surface: {
    Toolbar,
    Canvas: MobileCanvas,
    picture: mobilePicture,
    brush: mobileBrush,
    clipboard: mobileClipboard,
  },
  actions: MOBILE_ACTIONS,
  Strip: TrayStrip,
  Fields,
  Summary,
  Figures,
  play: balancePlay,
  PlayTools: KeepAsLesson,
  replaceables: REPLACEABLES,

  parts: (document) => [
    { label: 'Arms', path: ['arm'] },
    { label: 'Slip threshold', path: ['slipThreshold'] },
    { label: 'Loose arms', path: ['looseArms'] },
    { label: 'All pieces', path: ['tray'] },
    ...piecesOf(document).map((piece, i) => ({
      label: `${i + 1} · ${describePiece(piece)}`,
      path: ['tray', i],
    })),
  ],

  describeContents(document) {
    const open = builtArmsOf(document).flatMap(({ hooks }) => hooks.filter(({ holds }) => !holds)).length;
    return [
      plural(armCount(document), 'arm'),
      plural(open, 'open hook'),
      plural(piecesOf(document).length, 'piece'),
    ].join(' · ');
  },

  describeField(field, document) {
    const entries = listAt(document, field);
    const words: Readonly<Record<string, (() => string[]) | undefined>> = {
      arm: () => ['the arms that differ are marked above'],
      tray: () => piecesOf(document).map(describePiece),
      cards: () => entries.map(describeCard),
      checks: () => entries.map(describeCheck),
      looseArms: () => entries.map((arm) => `hooks ${hooksOf(arm).map(signed).join(' ')}`),
    };
    return Object.hasOwn(words, field) ? words[field]?.().join('; ') : undefined;
  },

  describeHeatmap({ heatmap }) {
    const total = heatmap.reduce((sum, { slips }) => sum + slips, 0);
    return total === 0
      ? 'The bots never slipped.'
      : `Share of the bots’ ${formatCount(total)} slips that came from this hook.`;
  },
});
