error-server-fault = میز دچار خطا شد: اگر بازی ادامه نیافت، به میزبان بگویید
error-client-fault = اتصال دچار خطا شد: برای پس گرفتنِ جایتان دوباره وارد شوید
error-not-saving = ذخیره در { $path } ممکن نیست: { $cause }
