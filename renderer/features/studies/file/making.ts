import { gameModulePath } from '../../../../shared/api/gameProtocol';
import { plural } from '../../../../shared/base/text';
import { readExperiment, type Experiment } from '../../../../shared/lab/experiment';
import { LabRefused } from '../../../../shared/lab/limits';
import { fileStem } from '../../../../shared/level/fileName';
import { makeStudy } from '../../../../shared/studies/make';
import { studyPage } from '../../../../shared/studies/page';
import type { Question } from '../../../../shared/level/questions';
import { TEMPLATE_FILE } from '../../../../shared/studies/template';
import { isUserGame } from '../../../../shared/userGames/userGame';
import { download } from '../../../ui/host';
import { documentTitle, type LabDocument } from '../../../session/documents/labDocuments';
import { labLanes, windowFiles } from '../../lab';
import { isUnsaved, type Entry } from '../../../session/documents/entry';
import { notify } from '../../../session/notices';
import { gameCalled } from '../../../session/games';
import type { Session } from '../../../session/session';

interface StudyChoices {
  readonly levels: readonly Entry[];
  readonly title: string;
  readonly experiment?: LabDocument;
  readonly questions: readonly Question[];
}

/** Makes the file from what the window shows, and downloads it unless `isWanted` has turned false. */
export async function exportStudy(
  session: Session,
  order: StudyChoices,
  isWanted: () => boolean,
  onChecked?: (levels: number) => void,
): Promise<void> {
  const [lane] = labLanes(session);
  let checked = 0;
  const { bundle, warnings } = await makeStudy({
    ...(await windowFiles(session)),
    ...order,
    levels: order.levels.map(({ file }) => file),
    experiment: order.experiment && experimentOf(order.experiment),
    async survey(game, task) {
      const survey = isWanted() ? await lane.survey(game, task) : null;
      onChecked?.(Math.min(++checked, order.levels.length));
      return survey ?? { difficulty: null };
    },
    async sourceOf(id) {
      const game = gameCalled(session, id);
      return isUserGame(game)
        ? { ...game.source, code: await textAt(session, gameModulePath(game.source)) }
        : undefined;
    },
  });
  const page = studyPage(await textAt(session, TEMPLATE_FILE), bundle);
  if (!isWanted()) return;
  const name = `${fileStem(bundle.title)}-playtest.html`;
  download(name, page, 'text/html');
  const unsaved = order.levels.some(isUnsaved) ? ', with unsaved changes' : '';
  const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more like it)` : '';
  notify(
    session,
    `Exported ${plural(order.levels.length, 'level')}${unsaved}. Send ${name} to your testers. ${warnings.at(0) ?? ''}${more}`.trim(),
  );
}

function experimentOf(document: LabDocument): Experiment {
  const read = document.draft ? readExperiment(JSON.stringify(document.draft)) : undefined;
  if (read?.experiment) return read.experiment;
  throw new LabRefused(`“${documentTitle(document)}”: ${read?.problem ?? document.disk?.problem}`);
}

async function textAt(session: Session, path: string): Promise<string> {
  const response = await session.api.fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded. Try again.`);
  return response.text();
}
