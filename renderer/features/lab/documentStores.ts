import { DocumentStore } from './documents';
import { perSession } from '../../session/session';

export const experimentDocuments = perSession((session) => new DocumentStore(session, 'experiments'));
export const directorDocuments = perSession((session) => new DocumentStore(session, 'directors'));
