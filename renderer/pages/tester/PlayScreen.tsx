import { ArrowRight, Coins, Menu, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Offer } from '../../../shared/core/campaignRules';
import { formatCount } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import type { TestLevel } from '../../../shared/studies/results';
import { gameIn } from '../../../shared/core/catalogue';
import { playViewOf } from '../../games/playRegistry';
import type { AttemptDriver, PlayPort } from '../../board/play/attemptDriver';
import { Phone } from '../../board/play/Phone';
import { useUndo } from '../../board/play/undo';
import { MenuSheet, type Sheet } from './MenuSheet';
import { Button } from './Page';
import type { Session } from './session';

interface PlayScreenProps {
  readonly session: Session;
  readonly level: TestLevel;
  readonly driver: AttemptDriver<PlayPort>;
}

export function PlayScreen({ session, level, driver }: PlayScreenProps): ReactNode {
  const { attempt, offers } = useStore(session.store);
  const { frames, step, animating } = useStore(driver.store);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const game = gameIn(session.games, level.game);
  const currency = game.campaign?.currency;
  const status = frames.at(step)?.status;
  const count = session.recorder.arm.levels.length;
  // A reward is not counted before the win is seen.
  const held = session.recorder.held(game.id) - (animating ? (attempt?.earned ?? 0) : 0);
  const offer = animating ? undefined : offers.at(0);
  const { lesson } = level.document;
  const allowsUndo = session.recorder.allowsUndo(level.level);
  const { undo, redo } = useUndo(driver, playViewOf(game), allowsUndo && !attempt?.end && sheet === null);

  const sale = (offered: Offer): ReactNode => (
    <Button
      look={offered.price <= held ? 'leading' : undefined}
      disabled={offered.price > held}
      onClick={() => session.buy(offered.item)}
    >
      {offered.label} · {formatCount(offered.price)} {currency}
    </Button>
  );
  const actions =
    status === 'won' ? (
      <Button look="leading" onClick={session.next}>
        {level.level === count ? 'Finish' : 'Next level'} <ArrowRight />
      </Button>
    ) : offer && offer.price <= held ? (
      <>
        <Button icon={RotateCcw} onClick={session.play}>
          Retry
        </Button>
        {sale(offer)}
      </>
    ) : (
      <>
        <Button onClick={() => setSheet('giveUp')}>Give up</Button>
        <Button look="leading" icon={RotateCcw} onClick={session.play}>
          Try again
        </Button>
      </>
    );

  return (
    <>
      <header className="tester-bar">
        {offer && status === 'playing' ? (
          sale(offer)
        ) : (
          <h1>
            Level {level.level} of {count}
          </h1>
        )}
        {currency && (
          <span className="tester-purse figure" role="img" aria-label={`${formatCount(held)} ${currency}`}>
            <Coins /> {formatCount(held)}
          </span>
        )}
        {allowsUndo && (
          <span className="tester-undo">
            <button type="button" disabled={!undo} onClick={undo}>
              <Undo2 /> Undo
            </button>
            <button type="button" aria-label="Redo" disabled={!redo} onClick={redo}>
              <Redo2 />
            </button>
          </span>
        )}
        <button type="button" className="tester-menu" onClick={() => setSheet('menu')}>
          <Menu /> Menu
        </button>
      </header>
      <div className="tester-game">
        <Phone
          view={playViewOf(game)}
          driver={driver}
          name={level.name}
          lesson={
            planOf(level.document).role === 'tutorial' && typeof lesson === 'string' ? lesson : undefined
          }
          watching={false}
          onPlayAgain={session.play}
          actions={actions}
        />
      </div>
      {sheet && <MenuSheet session={session} level={level} sheet={sheet} onSheet={setSheet} />}
    </>
  );
}
