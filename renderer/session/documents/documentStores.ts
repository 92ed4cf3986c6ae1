import { DocumentStore } from './labDocuments';
import { perSession } from '../session';

export const experimentDocuments = perSession((session) => new DocumentStore(session, 'experiments'));
export const directorDocuments = perSession((session) => new DocumentStore(session, 'directors'));
