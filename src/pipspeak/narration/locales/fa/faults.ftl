error-server-fault = میز خطا داد: اگر بازی ادامه پیدا نکرد، به میزبان بگویید
error-client-fault = اتصال خطا داد: برای پس گرفتنِ جایتان دوباره وارد شوید
error-not-saving = ذخیره در { $path } ممکن نیست: { $cause }
