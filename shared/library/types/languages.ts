import type { LanguageId } from '../../api/exportProtocol';
import { csharp } from './csharp';
import type { Language } from './model';
import { typescript } from './typescript';

export const LANGUAGES: Readonly<Record<LanguageId, Language>> = { csharp, typescript };
