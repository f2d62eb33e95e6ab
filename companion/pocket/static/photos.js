/** Scales a photo on a canvas, as Pillow does on a laptop. The limits are those of companion/pocket/photos.py. */
const LONGEST_SIDE = 1280;
const MOST_BYTES = 490_000;

/** An upright JPEG on white; or nothing, which the application then refuses. @param {any} file */
export async function scaledPhoto(file) {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height)); ; scale *= 0.8) {
    const [width, height] = [photo.width, photo.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    pen.drawImage(photo, 0, 0, width, height);
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.82));
    if (!jpeg || jpeg.size <= MOST_BYTES) return jpeg;
  }
}
