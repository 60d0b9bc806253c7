// An open file or pipe, which is closed with its owner.

#ifndef VIERER_BASE_DESCRIPTOR_H_
#define VIERER_BASE_DESCRIPTOR_H_

#include <unistd.h>

#include <utility>

namespace vierer::base {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept
      : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (IsOpen()) close(number_);
  }

  bool IsOpen() const { return number_ >= 0; }
  int Number() const { return number_; }

 private:
  int number_ = -1;
};

}  // namespace vierer::base

#endif  // VIERER_BASE_DESCRIPTOR_H_
