// Has the browser decode a picture, and makes pictures for the page from its pixels.

import {html} from '../dom.js';
import {words} from '../words.js';

/** @typedef {import('../stage.js').Point} Point */

// As in formats/picture/file_type.h.
const MOST_MEGAPIXELS = 70;
// A larger picture is made smaller. That still shows a small diagram on a large screen well.
const WORKING_PIXELS = 6e6;
// A drawing has no pixels of its own, and its size on paper would give it few.
const PIXELS_OF_DRAWING = 2e6;

/** The square around the board that a straightened picture shows. */
export const SHEET = {x: -510, y: -510, width: 1020, height: 1020};

/**
 * @param {number} width
 * @param {number} height
 */
function canvasOf(width, height) {
  const canvas = html('canvas', {width, height});
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', {willReadFrequently: true})
  );
}

/**
 * Upright and on white. Nothing if the file is no picture.
 * @param {File} file
 */
export async function decode(file) {
  const image = new Image();
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  try {
    if (!isLoaded && file.type.startsWith('image/')) throw new Error(words.picture.damaged);
    if (!isLoaded) return null;
    // The browser has read only the header so far.
    const {naturalWidth: width, naturalHeight: height} = image;
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      throw new Error(words.picture.tooLarge(width, height, MOST_MEGAPIXELS));
    }
    if (width * height === 0) throw new Error(words.picture.damaged);
    const pixels =
      file.type === 'image/svg+xml' ? PIXELS_OF_DRAWING : Math.min(width * height, WORKING_PIXELS);
    const scale = Math.sqrt(pixels / (width * height));
    const [across, down] = [Math.ceil(scale * width), Math.ceil(scale * height)];
    const canvas = canvasOf(across, down);
    canvas.fillStyle = '#fff';
    canvas.fillRect(0, 0, across, down);
    canvas.imageSmoothingQuality = 'high';
    canvas.drawImage(image, 0, 0, across, down);
    return canvas.getImageData(0, 0, across, down);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The board as if seen from above, so that it fits the page's own.
 * @param {ImageData} picture
 * @param {(point: Point) => Point} project
 * @param {number} size in pixels
 */
export function straightened(picture, project, size) {
  const sheet = new ImageData(size, size);
  const [from, to] = [picture, sheet].map(({data}) => new Uint32Array(data.buffer));
  const step = SHEET.width / size;
  for (let i = 0; i < to.length; ++i) {
    const {x, y} = project({
      x: SHEET.x + step * ((i % size) + 0.5),
      y: SHEET.y + step * (Math.floor(i / size) + 0.5),
    });
    if (x >= 0 && x < picture.width && y >= 0 && y < picture.height) {
      to[i] = from[Math.floor(y) * picture.width + Math.floor(x)];
    }
  }
  return sheet;
}

/** @param {ImageData} picture */
export function canvasWith(picture) {
  const context = canvasOf(picture.width, picture.height);
  context.putImageData(picture, 0, 0);
  return context.canvas;
}

/**
 * An address that is valid only in this page.
 * @param {ImageData} picture
 * @returns {Promise<string>}
 */
export function addressOf(picture) {
  return new Promise((resolve) =>
    canvasWith(picture).toBlob((blob) => resolve(blob ? URL.createObjectURL(blob) : '')),
  );
}
