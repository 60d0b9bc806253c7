#include "formats/picture/decode.h"

#include <gif_lib.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/match.h"
#include "base/errors.h"
#include "formats/picture/file_type.h"

namespace vierer::picture {
namespace {

const uint8_t* BytesOf(absl::string_view file) {
  return reinterpret_cast<const uint8_t*>(file.data());
}

absl::Status Damaged(absl::string_view type) {
  return base::Error("picture-damaged", type);
}

// `colour(value, fourth)` gives a value of RGB from one of four channels.
template <typename Colour>
Image WithoutFourth(Image image, const Colour& colour) {
  size_t size = 0;
  for (size_t i = 0; i < image.bytes.size(); ++i) {
    if (i % 4 == 3) continue;
    image.bytes[size++] = colour(image.bytes[i], image.bytes[i | 3]);
  }
  image.bytes.resize(size);
  image.channels = Image::kRgb;
  return image;
}

absl::StatusOr<Image> DecodePng(absl::string_view file) {
  png_image png = {};
  png.version = PNG_IMAGE_VERSION;
  const absl::Cleanup close = [&] { png_image_free(&png); };
  if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0) {
    return Damaged(kPng);
  }
  VIERER_TRY(CheckSize(png.width, png.height));
  Image image(png.width, png.height);
  png.format = PNG_FORMAT_RGB;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  const png_color white = {255, 255, 255};
  if (png_image_finish_read(&png, &white, image.At(0, 0), 0, nullptr) == 0) {
    return Damaged(kPng);
  }
  return image;
}

// EXIF's orientations are 1 for upright, and up to 8 for the other ways.
Image TurnedUpright(Image image, absl::string_view jpeg) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(BytesOf(jpeg), jpeg.size()), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION)
           : nullptr;
  if (entry == nullptr || entry->size < sizeof(ExifShort)) return image;
  const int way =
      exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  if (way < 2 || way > 8) return image;
  const bool swaps_axes = way > 4;
  const bool from_right = way % 4 >= 2;
  const bool from_bottom = way % 4 == 3 || way % 4 == 0;
  Image turned = swaps_axes ? Image(image.height, image.width)
                            : Image(image.width, image.height);
  for (int y = 0; y < turned.height; ++y) {
    for (int x = 0; x < turned.width; ++x) {
      int column = from_right ? turned.width - 1 - x : x;
      int row = from_bottom ? turned.height - 1 - y : y;
      if (swaps_axes) std::swap(column, row);
      std::copy_n(image.At(column, row), Image::kRgb, turned.At(x, y));
    }
  }
  return turned;
}

absl::StatusOr<Image> DecodeJpeg(absl::string_view file) {
  const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(),
                                                         tjDestroy);
  // Some cameras write files that cause other warnings, and lose no pixel.
  const auto has_failed = [&](int result) {
    if (result == 0) return false;
    const absl::string_view why = tjGetErrorStr2(jpeg.get());
    return tjGetErrorCode(jpeg.get()) == TJERR_FATAL ||
           absl::StartsWith(why, "Premature") ||
           (absl::StartsWith(why, "Corrupt") &&
            !absl::StrContains(why, "extraneous"));
  };
  int width = 0;
  int height = 0;
  int sampling = 0;
  int colours = 0;
  if (has_failed(tjDecompressHeader3(jpeg.get(), BytesOf(file), file.size(),
                                     &width, &height, &sampling, &colours)) ||
      width == 0) {
    return Damaged(kJpeg);
  }
  VIERER_TRY(CheckSize(width, height));
  const bool is_for_print = colours == TJCS_CMYK || colours == TJCS_YCCK;
  Image image(width, height, is_for_print ? 4 : Image::kRgb);
  if (has_failed(tjDecompress2(
          jpeg.get(), BytesOf(file), file.size(), image.At(0, 0), width, 0,
          height, is_for_print ? TJPF_CMYK : TJPF_RGB, TJFLAG_LIMITSCANS))) {
    return Damaged(kJpeg);
  }
  if (is_for_print) {
    image = WithoutFourth(std::move(image),
                          [](int ink, int black) { return ink * black / 255; });
  }
  return TurnedUpright(std::move(image), file);
}

// Returns the colour that stands for none, or -1.
absl::StatusOr<int> SkipToFirstFrame(GifFileType* gif) {
  GraphicsControlBlock control = {};
  control.TransparentColor = NO_TRANSPARENT_COLOR;
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(gif, &record) == GIF_OK &&
         record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(gif, &code, &block) != GIF_OK) return Damaged(kGif);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
      DGifExtensionToGCB(block[0], block + 1, &control);
    }
    while (block != nullptr) {
      if (DGifGetExtensionNext(gif, &block) != GIF_OK) return Damaged(kGif);
    }
  }
  if (record != IMAGE_DESC_RECORD_TYPE || DGifGetImageDesc(gif) != GIF_OK) {
    return Damaged(kGif);
  }
  return control.TransparentColor;
}

// In the order of the file.
std::vector<int> RowsOf(const GifImageDesc& frame) {
  using Passes = std::vector<std::pair<int, int>>;
  std::vector<int> rows;
  for (const auto& [first, step] : frame.Interlace
                                       ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                       : Passes{{0, 1}}) {
    for (int y = first; y < frame.Height; y += step) rows.push_back(y);
  }
  return rows;
}

absl::StatusOr<Image> DecodeGif(absl::string_view file) {
  const auto read = [](GifFileType* from, GifByteType* to, int wanted) {
    auto& rest = *static_cast<absl::string_view*>(from->UserData);
    const size_t count = rest.copy(reinterpret_cast<char*>(to), wanted);
    rest.remove_prefix(count);
    return static_cast<int>(count);
  };
  GifFileType* const gif = DGifOpen(&file, read, nullptr);
  if (gif == nullptr) return Damaged(kGif);
  const absl::Cleanup close = [&] { DGifCloseFile(gif, nullptr); };
  VIERER_TRY_ASSIGN(const int transparent, SkipToFirstFrame(gif));
  const GifImageDesc& frame = gif->Image;
  VIERER_TRY(CheckSize(frame.Width, frame.Height));
  const ColorMapObject* palette =
      frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  if (palette == nullptr) return Damaged(kGif);
  Image image(frame.Width, frame.Height);
  std::vector<GifPixelType> row(frame.Width);
  for (const int y : RowsOf(frame)) {
    if (DGifGetLine(gif, row.data(), frame.Width) != GIF_OK)
      return Damaged(kGif);
    uint8_t* out = image.At(0, y);
    for (const int index : row) {
      const GifColorType colour =
          index == transparent || index >= palette->ColorCount
              ? GifColorType{255, 255, 255}
              : palette->Colors[index];
      for (const uint8_t value : {colour.Red, colour.Green, colour.Blue}) {
        *out++ = value;
      }
    }
  }
  return image;
}

absl::StatusOr<Image> DecodeWebp(absl::string_view file) {
  WebPBitstreamFeatures webp;
  if (WebPGetFeatures(BytesOf(file), file.size(), &webp) != VP8_STATUS_OK) {
    return Damaged(kWebp);
  }
  if (webp.has_animation != 0) return base::Error("picture-animated");
  VIERER_TRY(CheckSize(webp.width, webp.height));
  Image image(webp.width, webp.height, 4);
  if (WebPDecodeRGBAInto(BytesOf(file), file.size(), image.At(0, 0),
                         image.bytes.size(), 4 * webp.width) == nullptr) {
    return Damaged(kWebp);
  }
  return WithoutFourth(std::move(image), [](int value, int alpha) {
    return 255 - ((255 - value) * alpha / 255);
  });
}

}  // namespace

absl::StatusOr<Image> Decode(absl::string_view file) {
  const auto type = FileType(file);
  if (type == kPng) return DecodePng(file);
  if (type == kJpeg) return DecodeJpeg(file);
  if (type == kGif) return DecodeGif(file);
  if (type == kWebp) return DecodeWebp(file);
  return CheckType(file);
}

}  // namespace vierer::picture
