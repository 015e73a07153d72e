// npm run build
import { build } from '#setup/build.js';
import { main } from '#setup/project.js';

await main(build);
