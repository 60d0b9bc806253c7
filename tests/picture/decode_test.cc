// Pictures' files, as programs and cameras save them.

#include "formats/picture/decode.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "base/errors.h"
#include "tests/picture/pictures.h"

namespace vierer::picture::decode_test {
namespace {

using std::literals::operator""s;
using testing::HasSubstr;

std::string Sample(const std::string& name) {
  return FileText(VIERER_SOURCE_DIR "/tests/fuzz/seeds/picture/" + name);
}

std::string CodeOf(const std::string& file) {
  return std::string(base::MessageOf(Decode(file).status()).GetCode());
}

// For the middle of each quarter, from the top left, the initial of its colour.
std::string Quarters(const std::string& file) {
  const absl::StatusOr<Image> image = Decode(file);
  if (!image.ok()) return std::string(image.status().message());
  std::string initials = image->width > image->height ? "wide " : "tall ";
  for (const int y : {1, 3}) {
    for (const int x : {1, 3}) {
      const uint8_t* rgb =
          image->At(x * image->width / 4, y * image->height / 4);
      initials += "KBGCRMYW"[(4 * (rgb[0] / 128)) + (2 * (rgb[1] / 128)) +
                             (rgb[2] / 128)];
    }
  }
  return initials;
}

// The samples are red, green, blue, and in the last quarter white, or black and
// transparent.
TEST(Decode, ReadsEachVariantOfEachFormat) {
  for (const char* name :
       {"plain.gif", "interlaced.gif", "transparent.gif", "animated.gif",
        "palette.png", "deep.png", "interlaced.png", "transparent.png",
        "plain.jpg", "progressive.jpg", "cmyk.jpg", "lossy.webp",
        "transparent.webp"}) {
    EXPECT_EQ(Quarters(Sample(name)), "wide RGBW") << name;
  }
}

TEST(Decode, TurnsAJpegAsItsExifSays) {
  const std::array expected = {
      "wide RGBW", "wide RGBW", "wide GRWB", "wide WBGR", "wide BWRG",
      "tall RBGW", "tall BRWG", "tall WGBR", "tall GWRB", "wide RGBW"};
  for (size_t way = 0; way < expected.size(); ++way) {
    const std::string exif =
        "\xff\xe1\0\x22"s +
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
        static_cast<char>(way) + "\0\0\0\0\0\0"s;
    EXPECT_EQ(Quarters(Sample("plain.jpg").insert(2, exif)), expected[way])
        << way;
  }
}

TEST(Decode, RefusesAFileThatIsCutShort) {
  for (const std::string& file :
       {FileText(CasePath("clean-1.gif")), FileText(CasePath("clean-1.png")),
        FileText(CasePath("photo-1.jpg")), Sample("lossy.webp")}) {
    for (const size_t size :
         {size_t{14}, size_t{40}, file.size() / 2, file.size() * 4 / 5}) {
      EXPECT_EQ(CodeOf(file.substr(0, size)), "picture-damaged")
          << file.substr(0, 4) << size;
    }
  }
}

TEST(Decode, AcceptsStrayBytesInAJpeg) {
  std::string file = Sample("plain.jpg");
  EXPECT_EQ(Quarters(file.insert(file.find("\xff\xdb"), "\0\0"s) + "trailer"),
            "wide RGBW");
}

// Each has only the pixels of a small picture, so decoding would fail
// otherwise.
TEST(Decode, RefusesTooManyPixelsByTheHeader) {
  std::string png = Sample("palette.png");
  png.replace(16, 8, "\0\0\x27\x10\0\0\x27\x10"s);
  const auto checksum =
      crc32(0, reinterpret_cast<const uint8_t*>(&png[12]), 17);
  for (int i = 0; i < 4; ++i)
    png[29 + i] = static_cast<char>(checksum >> (24 - (8 * i)));
  std::string jpeg = Sample("plain.jpg");
  jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\x27\x10\x27\x10");
  std::string gif = Sample("plain.gif");
  gif.replace(gif.find(",\0\0\0\0"s) + 5, 4, "\x10\x27\x10\x27");
  std::string webp = Sample("lossy.webp");
  webp.replace(26, 4, "\x10\x27\x10\x27");
  for (const std::string& file : {png, jpeg, gif, webp}) {
    EXPECT_THAT(Quarters(file),
                HasSubstr("10000 by 10000 pixels, and at most 70 million"));
  }
}

TEST(Decode, NamesWhatItDoesNotRead) {
  EXPECT_EQ(CodeOf("%PDF-1.7\n"), "picture-is-pdf");
  EXPECT_THAT(Quarters("\0\0\0\x18"s + "ftypheic"), HasSubstr("format HEIC"));
  EXPECT_THAT(Quarters("II*\0\x08\0\0\0"s), HasSubstr("format TIFF"));
  EXPECT_EQ(CodeOf("BMW Open 1998"), "no-picture");
  EXPECT_EQ(CodeOf(""), "no-picture");
}

}  // namespace
}  // namespace vierer::picture::decode_test
