import './whatIf.css';
import { memo, type ReactNode } from 'react';
import { capitalise } from '../../../shared/base/text';
import { EFFECT_NAMES } from '../../../shared/whatIf/effect';
import type { CanvasSite } from '../../board/brush';
import { useViewport, type View } from '../../board/canvas/viewport';
import { useView } from '../../session/view';
import { useMap, type Mark } from './mapState';
import { Badge, BadgeIcon } from './symbols';

/** A badge's radius, as a share of its site, and at most in pixels. It sits in a corner, clear of the piece's own symbol. */
const [BADGE_SHARE, LARGEST_BADGE] = [0.27, 14];
/** In pixels. */
const [CARD_WIDTH, CARD_CHROME, CARD_LINE, GAP] = [250, 62, 18, 6];
const LETTERS_PER_LINE = 36;

export function MapLayer({ view }: { readonly view: View }): ReactNode {
  const isOn = useMap(({ phase }) => phase !== 'off');
  const showsDraft = useView(({ peek, preview }) => !peek && !preview);
  return (
    isOn &&
    showsDraft && (
      <>
        <svg className="what-if-map" aria-hidden>
          <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>
            <Marks largest={LARGEST_BADGE / view.scale} />
          </g>
        </svg>
        <Card view={view} />
      </>
    )
  );
}

const Marks = memo(function Marks({ largest }: { readonly largest: number }): ReactNode {
  const marks = useMap((map) => map.marks);
  return [...marks].map(
    ([site, mark]) => !mark.answer.isUnchanged && <SiteMark key={site.name} {...{ site, mark, largest }} />,
  );
});

interface SiteMarkProps {
  readonly site: CanvasSite;
  readonly mark: Mark;
  readonly largest: number;
}

const SiteMark = memo(function SiteMark({ site, mark, largest }: SiteMarkProps): ReactNode {
  const { x, y, width, height } = site.box;
  const { effect } = mark.answer;
  const radius = Math.min(largest, BADGE_SHARE * Math.min(width, height));
  const inset = radius * 1.05;
  return (
    <g
      data-site={site.name}
      data-effect={effect}
      opacity={mark.isFinal ? undefined : 0.5}
      transform={`translate(${x + width - inset} ${y + inset}) scale(${radius / 10})`}
    >
      <Badge effect={effect} />
    </g>
  );
});

/** The figures for the site under the pointer or the keyboard's cursor. */
function Card({ view }: { readonly view: View }): ReactNode {
  const site = useMap(({ pointed }) => pointed);
  const mark = useMap(({ marks, pointed }) => pointed && marks.get(pointed));
  const frame = useViewport((viewport) => viewport.frame);
  const answer = mark?.answer.isUnchanged ? undefined : mark?.answer;
  const place = ({ x, y, width, height }: CanvasSite['box']): object => {
    const [top, bottom] = [y, y + height].map((edge) => view.y + edge * view.scale);
    const left = view.x + (x + width / 2) * view.scale - CARD_WIDTH / 2;
    const room = CARD_CHROME + CARD_LINE * Math.ceil((answer?.reason.length ?? 0) / LETTERS_PER_LINE);
    return {
      width: CARD_WIDTH,
      left: Math.max(GAP, Math.min(left, frame.width - CARD_WIDTH - GAP)),
      ...(top > room ? { bottom: frame.height - top + GAP } : { top: bottom + GAP }),
    };
  };
  return (
    <div role="status" aria-label="What if">
      {site && answer && (
        <div className="what-if-card" style={place(site.box)}>
          <p className="row">
            <BadgeIcon effect={answer.effect} />
            <strong className="grow">{EFFECT_NAMES[answer.effect]}</strong>
          </p>
          <p>
            {answer.reason}
            {!mark?.isFinal && ' Still working on it.'}
          </p>
          <p className="soft small">{capitalise(site.name)}</p>
        </div>
      )}
    </div>
  );
}
