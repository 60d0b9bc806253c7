// A picture of a GIPF diagram is read, checked in Set up, and solved.

import {readFile} from 'node:fs/promises';
import {CONNECT_FOUR, GIPF, PEOPLE, expect, test, vierer} from './table.js';

const GF1 = 'b2b/1b1b1/3b2/1w1w3/1w1WB1/1w1w1/4 w 5 4 standard';
const diagram = (name) => readFile(new URL(`../cases/diagrams/${name}`, import.meta.url));

// The site keeps its reader only once it has been used; site.spec.js tests that.
test.skip(({host}) => host === 'offline');

async function choose(table, buffer, mimeType = 'image/png') {
  await table.press('Open a problem, a board or a game');
  const chooser = table.page.waitForEvent('filechooser');
  await table.press('Choose a file…');
  await (await chooser).setFiles({name: 'picture', mimeType, buffer});
}

/** By a `paste` or a `drop`. */
function hand(table, event, buffer) {
  return table.page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'image.png', {type: 'image/png'}));
      const settings = {bubbles: true, clipboardData: data, dataTransfer: data};
      document.body.dispatchEvent(
        new (type === 'paste' ? ClipboardEvent : DragEvent)(type, settings),
      );
    },
    [event, [...buffer]],
  );
}

/** A PNG of the diagram after `paint(context, image)`. */
async function painted(table, name, paint) {
  const run = async ([bytes, script]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(script.size ?? image.width, script.size ?? image.height);
    const context = canvas.getContext('2d');
    context.fillStyle = '#888';
    context.setTransform(...(script.matrix ?? [1, 0, 0, 1, 0, 0]));
    context.drawImage(image, 0, 0);
    if (script.cover) context.fillRect(...script.cover);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  };
  return Buffer.from(await table.page.evaluate(run, [[...(await diagram(name))], paint]));
}

const ownDiagram = (...positions) =>
  Buffer.from(vierer(['show', '--svg', '-'], positions.join('\n')));

test('a pasted diagram lies beneath the board, and is solved', async ({table}) => {
  await table.open({start: CONNECT_FOUR, seats: PEOPLE});
  await hand(table, 'paste', await diagram('clean-4.gif'));
  await table.expectField('draft', GF1);
  await expect(table.stage.locator('.underlay image')).toBeVisible();
  await expect(table.panel).toContainText('The position is legal.');
  await table.page.getByLabel('Show the picture').uncheck();
  await expect(table.stage.locator('.underlay image')).toHaveCount(0);
  await table.press('Solve it');
  const {keys} = JSON.parse(vierer(['solve', '--json', '--position', GF1]));
  await expect(table.panel.locator('.key').first()).toHaveText(keys[0].move);
  await table.press('Undo');
  await table.press('Undo');
  await table.expectField('start', CONNECT_FOUR);
});

test('a doubt is marked, outlasts a reload, and stops the solver', async ({table}) => {
  await table.open();
  await hand(table, 'drop', await painted(table, 'clean-4.gif', {cover: [134, 134, 32, 32]}));
  await table.expectField('draft-doubts', 'e5');
  await table.reload();
  await expect(table.stage.locator('.ring.doubtful')).toHaveCount(1);
  await table.press('Solve it');
  await expect(table.alert).toContainText('Check e5');
  await table.press('Close');
  await table.click('e5');
  await table.expectField('draft', GF1);
  await expect(table.stage.locator('.ring.doubtful')).toHaveCount(0);
  await table.press('Undo');
  await table.press('Confirm as shown');
  await expect(table.panel).toContainText('The position is legal.');
});

test('reserves and rules that the picture does not tell are asked for', async ({table}) => {
  await table.open();
  await choose(table, await diagram('style-3.png'));
  await table.expectField('draft', '3b/3b1/6/2B1B2/1bW1W1/bW3/b3 w ? ? standard');
  await expect(table.panel).toContainText('Enter both reserves.');

  const basic = 'b2w/5/6/w5b/6/5/b2w w 12 12 basic';
  await choose(table, ownDiagram(basic), 'image/svg+xml');
  await table.press('Yes, basic rules');
  await table.expectField('draft', basic);
});

test('one of several diagrams is chosen', async ({table}) => {
  await table.open();
  await choose(table, ownDiagram(GIPF, GF1), 'image/svg+xml');
  await table.page.locator('.diagrams button').nth(1).click();
  await table.expectField('draft', GF1);
});

test('where no board is found, its corners are dragged into place', async ({table}) => {
  await table.open();
  // No camera sees a board so flat.
  const matrix = [2, 0, 0, 0.6, 0, 200];
  await choose(table, await painted(table, 'clean-4.gif', {size: 600, matrix}));
  await expect(table.page.locator('dialog[open]')).toContainText('No GIPF board was found');
  const box = await table.page.locator('.corners').boundingBox();
  for (const [name, x, y] of [
    ['a5', 46, 90],
    ['i5', 254, 90],
    ['i1', 254, 210],
    ['a1', 46, 210],
  ]) {
    await table.button(`Corner ${name}`).hover();
    await table.page.mouse.down();
    const scale = box.width / 600;
    await table.page.mouse.move(box.x + scale * 2 * x + 3, box.y + scale * (0.6 * y + 200));
    await table.page.mouse.up();
  }
  await table.button('Use these corners').click();
  await expect.poll(() => table.field('draft')).toContain(GF1.split(' ')[0]);
});

test('a damaged picture, a PDF and a huge picture are named as such', async ({table}) => {
  await table.open();
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="10000" height="8000"/>';
  for (const [bytes, type, message] of [
    [(await diagram('clean-1.png')).subarray(0, 30), 'image/png', 'This picture is damaged'],
    ['%PDF-1.7', 'application/pdf', 'A PDF is not read'],
    [huge, 'image/svg+xml', '10000 by 8000 pixels'],
  ]) {
    await choose(table, Buffer.from(bytes), type);
    await expect(table.page.locator('dialog[open]')).toContainText(message);
    await table.press('Close');
  }
});

for (const [mode, colorScheme, width, height] of [
  ['play', 'light', 1280, 800],
  ['setup', 'dark', 1280, 800],
  ['solve', 'light', 390, 800],
]) {
  test(`a screenshot of ${mode} reads back`, async ({table}) => {
    const position = 'w1b1/1bw2/2wb2/b1bBBW1/bwWW2/ww1b1/b2b w 3 4 standard';
    await table.page.setViewportSize({width, height});
    await table.page.emulateMedia({colorScheme});
    await table.open({mode, start: position, seats: PEOPLE});
    const screenshot = await table.page.screenshot();
    expect(JSON.parse(vierer(['show', '--json', '-'], screenshot)).position).toBe(position);
    await choose(table, screenshot);
    await expect(table.stage.locator('.underlay image')).toBeVisible();
    expect(table.field('draft')).toBe(position);
  });
}
