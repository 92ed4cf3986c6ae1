import './help.css';
import { ArrowLeft } from 'lucide-react';
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { complain } from '../../session/notices';
import { perSession, useSession } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { closeDialog } from '../../session/view';
import { Modal } from '../../ui/Modal';
import { CONTENTS, goBack, goTo, pageHtml, saveSample, useTrail, type Place } from './reading';

const PARTS = {
  Guide: CONTENTS,
  Reference: 'docs/reference/README.md',
  Glossary: 'docs/reference/glossary.md',
};

const scrolled = perSession(() => new WeakMap<Place, number>());

export function HelpDialog(): ReactNode {
  const session = useSession();
  const trail = useTrail((state) => state.trail);
  return (
    <Modal title="Help" look="wide">
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={trail.length === 1}
          onClick={() => goBack(session)}
        >
          <ArrowLeft /> Back
        </button>
        {Object.entries(PARTS).map(([name, file]) => (
          <button key={name} type="button" className="button quiet" onClick={() => goTo(session, { file })}>
            {name}
          </button>
        ))}
        <span className="grow" />
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
      </div>
      <Page key={trail.length} place={trail.at(-1)!} />
    </Modal>
  );
}

function Page({ place }: { readonly place: Place }): ReactNode {
  const session = useSession();
  const { value: html, problem } = useAsked([place.file], () => pageHtml(place.file));
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (html === undefined) return;
    page.current!.focus();
    const top = scrolled(session).get(place);
    if (top !== undefined) page.current!.scrollTo({ top });
    else if (place.anchor) document.getElementById(place.anchor)?.scrollIntoView();
  }, [session, html, place]);

  function follow(event: MouseEvent): void {
    const { file, anchor } = (event.target as Element).closest('a')?.dataset ?? {};
    if (file === undefined) return;
    event.preventDefault();
    // A scroll's event comes a frame late, by when this page may be gone.
    scrolled(session).set(place, event.currentTarget.scrollTop);
    if (file.endsWith('.md')) goTo(session, { file, anchor });
    else saveSample(file).catch((error: unknown) => complain(session, error));
  }

  if (problem !== undefined) return <p role="alert">{problem}</p>;
  return (
    <article
      ref={page}
      className="manual"
      aria-label="Manual"
      tabIndex={0}
      onClick={follow}
      onAuxClick={follow}
      onScroll={({ currentTarget }) => scrolled(session).set(place, currentTarget.scrollTop)}
      dangerouslySetInnerHTML={{ __html: html ?? '' }}
    />
  );
}
