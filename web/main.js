// The page of `vierer serve`. site/main.js is that of the static site.

import {server} from './engine/server.js';
import {startPage} from './page.js';

startPage(server);
