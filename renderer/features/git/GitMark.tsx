import './git.css';
import { FileDiff, FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../session/session';
import { showDialog } from '../../session/view';
import { CHANGE_LABELS, useGit } from './changes';

interface Props {
  readonly file: string;
}

export function GitMark({ file }: Props): ReactNode {
  const change = useGit(({ changes }) => changes[file]);
  if (!change) return null;
  const Icon = change === 'new' ? FilePlus : FileDiff;
  return (
    <Icon className="git-mark" role="img" aria-hidden={false} aria-label={CHANGE_LABELS[change]}>
      <title>{CHANGE_LABELS[change]}</title>
    </Icon>
  );
}

export function CommitLink({ file }: Props): ReactNode {
  const session = useSession();
  const isChanged = useGit(({ changes }) => changes[file] === 'changed');
  return (
    isChanged && (
      <button
        type="button"
        className="link commit-link"
        aria-haspopup="dialog"
        onClick={() => showDialog(session, { kind: 'committed' })}
      >
        Compare with last commit
      </button>
    )
  );
}
