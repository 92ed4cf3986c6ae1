export { CampaignPage } from './CampaignPage';
export { chapterBands, fittedName, type Band } from './plotCurve';
