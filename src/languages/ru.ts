// Russian is built in. This file offers it in the settings of a page that is in another language. Model-translated.
import { whenDefined } from '../element/when-defined.js';
import { ru } from '../view/messages/ru.js';

whenDefined((game) => game.addLanguage('ru', ru));
