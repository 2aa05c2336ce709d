import type { Trend } from '../../../history/trend.ts';
import type { PageData } from '../data.ts';
import { showReport } from './report.ts';
import { showTrend } from './trend.ts';

const data: PageData | Trend = JSON.parse(document.getElementById('data')?.textContent ?? '');
if ('series' in data) showTrend(data);
else showReport(data);
