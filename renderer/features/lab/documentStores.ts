import { DocumentStore } from './documents';

export const experimentDocuments = new DocumentStore('experiments');
export const directorDocuments = new DocumentStore('directors');
